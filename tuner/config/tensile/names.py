"""Tensile's names for settings that do not exist here."""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Solution parameters that mean the same here.
SHARED = _names("""
    DepthU GlobalReadVectorWidth GlobalSplitU InnerUnroll LdsPadA LdsPadB MacroTile
    PrefetchGlobalRead PrefetchLocalRead ThreadTile VectorWidth WorkGroup WorkGroupMapping
""")

# Those that steer only its own code generator, and cannot change a result.
HINTS = _names("""
    1LDSBuffer AggressivePerfMode AssertMinApproxSize AtomicAddC BufferLoad BufferStore
    CheckDimOverflow CheckTensorDimAsserts ClusterLocalRead DelayRemainingArguments DepthULdsDivisor
    DirectToLds DirectToLdsA DirectToLdsB DirectToVgprA DirectToVgprB DisableAtomicFail
    DisableVgprOverlapping EdgeType ExpandPointerSwap ExtraLatencyForLR ExtraMiLatencyLeft
    ForceStoreSC1 FractionalLoad GlobalLoadVectorWidthA GlobalLoadVectorWidthB GlobalRead2A
    GlobalRead2B GlobalReadCoalesceGroupA GlobalReadCoalesceGroupB GlobalReadCoalesceVectorA
    GlobalReadCoalesceVectorB GlobalReadPerMfma GlobalSplitUAlgorithm GlobalSplitUAtomicAdd
    GlobalSplitUSummationAssignmentRoundRobin GlobalSplitUWorkGroupMappingRoundRobin GroupLoadStore
    ISA InterleaveAlpha KernelLanguage LdcEqualsLdd LdsBlockSizePerPad LdsBlockSizePerPadA
    LdsBlockSizePerPadB LdsInitCVgprs LocalDotLayout LocalRead2A LocalRead2B LocalReadVectorWidth
    LocalWrite2A LocalWrite2B LocalWritePerMfma LoopDoWhile MACInstruction MIArchVgpr MagicDivAlg
    MaxOccupancy MaxVgprNumber MinKForGSU MinVgprNumber NoReject NonTemporalA NonTemporalB
    NonTemporalC NonTemporalD NumElementsPerBatchStore NumLoadsCoalescedA NumLoadsCoalescedB
    OptNoLoadLoop OptPreLoopVmcnt PackBatchDims PackFreeDims PackGranularity PackSummationDims
    PerformanceSyncLocation PerformanceWaitCount PerformanceWaitLocation PersistentKernel
    PersistentKernelAlongBatch PrefetchAcrossPersistent PrefetchAcrossPersistentMode
    PreloadKernelArguments ReplacementKernel ScheduleGlobalRead ScheduleIterAlg ScheduleLocalWrite
    SourceSwap StaggerU StaggerUMapping StaggerUStride StoreCInUnroll StoreCInUnrollExact
    StoreCInUnrollInterval StoreCInUnrollPostLoop StorePriorityOpt StoreRemapVectorWidth
    StoreSyncOpt StoreVectorWidth StreamK StreamKAtomic StreamKXCCMapping SuppressNoLoadLoop
    ThreadSeparateGlobalReadA ThreadSeparateGlobalReadB TransposeLDS UnrollIncIsDepthU
    UnrollMajorLDSA UnrollMajorLDSB UnrollMemFence Use64bShadowLimit UseInstOffsetForGRO
    UseSgprForGRO VectorAtomicWidth VectorStore VectorWidthB VgprForLocalReadPacking
    WaveSeparateGlobalReadA WaveSeparateGlobalReadB WavefrontSize WorkGroupMappingType
""")
# TensileLite's own.
HINTS |= _names("""
    ActivationAlt ActivationFuncCall ActivationFused AdaptiveGemm AdaptiveGemmGSUA
    AssertAIGreaterThanEqual AssertAILessThanEqual ClusterBarrier ClusterDim ConvertAfterDS
    DirectToLdsMetadata DirectToVgprMXSA DirectToVgprMXSB DirectToVgprSparseMetadata DtlPlusLdsBuf
    ForceDisableShadowInit GlobalReadVectorWidthA GlobalReadVectorWidthB GlobalSplitUCoalesced
    HalfPLR InitCIterWmma LDSTrInst LdsBlockSizePerPadMXSA LdsBlockSizePerPadMXSB
    LdsBlockSizePerPadMetadata LdsPadMXSA LdsPadMXSB LdsPadMetadata LocalReadVectorWidthA
    LocalReadVectorWidthB MXLoadInst MXScaleFormat MaxLDS MbskPrefetchMethod MbskPrefetchOpt
    MemoryModifierFormat MinGRIncPerMfma NonTemporal NonTemporalE NonTemporalMXSA NonTemporalMXSB
    NonTemporalMetadata NonTemporalWS PreloadKernArgs SFCWGM ScheduleGROverBarrier SpaceFillingAlgo
    StreamKFixupTreeReduction SwInstructionPrefetch SwapGlobalReadOrder TDMInst TDMIterateMode
    TDMSplit TailloopInNll TotalVgprNumber TransposeLDSMetadata UnrollLoopSwapGlobalReadOrder
    Use64bShadowLimitMX UseCustomMainLoopSchedule UsePLRPack UseSubtileImpl VectorWidthA
    WaveSeparateGlobalReadMetadata WaveSplitK WorkGroupMappingXCC WorkGroupMappingXCCGroup
    WorkGroupReduction
""")

# Those that change the result unless they are switched as here, each with what it then does.
HARMLESS_IF = {
    "LoopTail": (True, "leaves out the remainder of K"),
    "DisableKernelPieces": (False, "leaves out part of the product"),
    "DebugStreamK": (False, "leaves out part of the product"),
    "DebugPersistentKernelLoopForever": (False, "never ends"),
    "Sparse": (False, "leaves out half of an input"),
    "Fp16AltImpl": (False, "rounds half-precision inputs another way"),
    "Fp16AltImplRound": (False, "rounds half-precision inputs another way"),
    "CustomKernelName": (False, "names a kernel in AMD assembly"),
}

# Keys of a problem type that change the problem when they are set.
TYPE_EXTRAS = {
    name: effect
    for names, effect in {
        "ZeroPadA ZeroPadB": "pads an input for a convolution",
        "ConvolutionConfig": "describes a convolution",
        "MirrorDimsA MirrorDimsB": "reads an input backwards",
        "SetConstStrideA SetConstStrideB": "fixes strides; give them with each size instead",
        "UseInitialStrides UseInitialStridesAB UseInitialStridesCD": "spaces a column's elements",
        "F32XdlMathOp": "rounds the inputs; for that, use DataType: x",
        "Fp16AltImpl Fp16AltImplRound": "rounds half-precision inputs another way",
        "StochasticRounding": "rounds at random",
        "TileAwareSelection": "replaces the sizes",
        "Sparse SparseA MirrorDimsMetadata": "describes a sparse input",
        "UseE OutputAmaxD": "adds a second output",
        "Gradient": "computes a gradient",
        "GroupedGemm B2BGemm": "runs several GEMMs in one kernel",
        "UseScaleCD": "scales C and D",
        "SwizzleTensorA SwizzleTensorB": "reads an input in a shuffled order",
    }.items()
    for name in names.split()
}

# Keys of a problem type that, for a GEMM, follow from the others.
TYPE_DERIVED = _names("""
    AllowNoFreeDims AssignedDerivedParameters Index0 Index01A Index01B Index1 IndexAssignmentsA
    IndexAssignmentsB IndexAssignmentsLD IndexUnroll IndexUnrollA IndexUnrollB IndicesBatch
    IndicesFree IndicesSummation NumIndicesBatch NumIndicesC NumIndicesFree NumIndicesLD
    NumIndicesSummation SilentHighPrecisionAccumulate TLUA TLUB Tensor0 Tensor1 TileA TileB
    TotalIndices
""")

# TensileLite's keys of a problem type that only qualify another key, or steer its kernels.
LITE_TYPE_HINTS = _names("""
    ActivationComputeDataType ActivationFused ActivationGuard ActivationHPA ActivationNoGuard
    ActivationType BetaOnlyUseBias BiasDataTypeList BiasSrc BiasTypeList DataTypeAmaxD DataTypeE
    SupportUserArgs
""")

# Data types that have no kernels here, by each spelling.
OTHER_TYPES = {
    spelling: name
    for name, spellings in {
        "int8x4": "5 4xi8 int8x4",
        "AMD's FNUZ form of FP8": "f8n b8n f8b8n b8f8n",
    }.items()
    for spelling in spellings.split()
}

GLOBALS = _names("""
    BoundsCheck CEqualD CMakeBuildType CodeFromFiles CodeObjectVersion CpuThreads DataInitTypeBias
    DataInitTypeD DataInitTypeE DataInitTypeScaleA DataInitTypeScaleAlphaVec DataInitTypeScaleB
    DataInitTypeScaleC DataInitTypeScaleD DataInitValueActivationArgs Device DictLibraryLogic
    ExitOnFails ExpandRanges FlushCount FlushMemorySize ForceRedoBenchmarkProblems
    ForceRedoLibraryClient ForceRedoLibraryLogic KeepBuildTmp KernelTime LibraryPrintDebug MaxDepthU
    MaxEnqueuesPerSync MaxFileName MaxLDS MaxWorkspaceSize MergeFiles MinFlopsPerSync MinKForGSU
    MinimumRequiredVersion NewClient NumElementsToValidate PinClocks Platform PreciseKernelTime
    PrintLevel PrintSolutionRejectionReason PrintTensorA PrintTensorB PrintTensorC PrintTensorD
    PrintWinnersOnly PristineOnGPU PruneSparseMode RotatingBufferSize RotatingMode ShortNames
    SkipSlowSolutionRatio SleepPercent SolutionSelectionAlg UseUserArgs ValidationMaxToPrint
    ValidationPrintValids
""")

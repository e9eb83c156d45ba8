include(CMakeFindDependencyMacro)
find_dependency(OpenCL)
include("${CMAKE_CURRENT_LIST_DIR}/gemm_tunerTargets.cmake")

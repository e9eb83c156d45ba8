"""What devices have, what their drivers need, and their sensors.

Apart from the readers of logs and the peers, only this package knows a vendor by name.
"""

from tuner.targets import nvidia

# For a message: the devices that have each feature.
FOUND_ON = nvidia.FOUND_ON | {
    "coopmat": "the matrix instructions of an AMD or Intel GPU, or a GPU's dot products",
    "register_cap": "NVIDIA's compiler, or a value over 128 on Intel's with up to 512 work-items",
}

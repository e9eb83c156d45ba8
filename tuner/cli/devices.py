"""`tune devices`."""


def devices() -> None:
    """List the OpenCL devices, and the sensors matched to each."""
    from tuner.cli.output import number, print_table
    from tuner.device.discovery import choose, list_devices
    from tuner.targets.drivers import find_sensor, why_no_sensor

    found = list_devices()
    default = choose(found, None)
    rows = []
    for device in found:
        sensor = find_sensor(device) or f"none, since {why_no_sensor(device)}"
        rows.append(
            (
                f"{'*' * (device == default)}{device.index}",
                device.name,
                device.kind.upper(),
                str(device.compute_units),
                number(device.global_memory_bytes / 2**30, 1),
                device.driver,
                f"{device.platform}; sensors: {sensor}",
            )
        )
    columns = (">index", "name", "kind", ">units", ">GiB", "driver", "platform and sensors")
    print_table("OpenCL devices (* is the default)", columns, rows)

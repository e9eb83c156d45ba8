"""Connecting to a Dask scheduler, with a reason if that cannot be done."""

from typing import Any

import distributed
from distributed.comm.addressing import parse_address

from tuner.errors import InputError

_EXAMPLE = "Give --scheduler an address such as tcp://127.0.0.1:8786."
_SETTINGS = "Dask's settings under distributed.comm"


def connect(address: str) -> Any:
    if not (address := address.strip()):  # with none, Dask would start a cluster
        raise InputError(_EXAMPLE)
    dask: Any = distributed
    try:
        given = dask.Security().get_connection_args("client")
    except (OSError, ValueError) as error:
        raise InputError(f"{_SETTINGS}.tls name no usable certificate: {error}") from None
    try:
        is_encrypted = parse_address(address)[0] in ("tls", "wss")
        if is_encrypted and not given["ssl_context"]:
            raise InputError(f"{address} needs a certificate, but {_SETTINGS}.tls name none.")
        if given["require_encryption"] and not is_encrypted:
            raise InputError(f"{_SETTINGS} require encryption. Use tls:// in {address}.")
        return dask.Client(address, set_as_default=False)
    except OSError as error:
        cause = error.__cause__ or error
        raise InputError(f"No Dask scheduler answers at {address}: {cause}") from None
    except (ValueError, TypeError, RuntimeError, AssertionError) as error:
        raise InputError(f"Cannot connect to {address}: {error}. {_EXAMPLE}") from None

"""A run on several devices, of one machine or of a Dask cluster."""

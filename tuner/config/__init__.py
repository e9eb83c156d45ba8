"""From a YAML file to a plan, and from logs and tables of calls to such a file."""

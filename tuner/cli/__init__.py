"""The `tune` command, one module per subcommand."""

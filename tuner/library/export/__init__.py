"""Winners as a C++ header, with their sources and a manifest."""

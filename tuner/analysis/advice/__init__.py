"""`tune advise`: named rules, run over OpenCL calls and over the products that they make."""

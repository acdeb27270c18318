"""What measures the product. `__main__.py` lists them."""

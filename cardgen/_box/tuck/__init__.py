"""Tuck boxes: packing.py decides what each holds, net.py its shape, and sheet.py its page."""

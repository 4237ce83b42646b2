"""Frames in, PDF forms and Pillow images out."""

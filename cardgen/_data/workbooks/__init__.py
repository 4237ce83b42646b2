"""Spreadsheet workbooks, read as their cells are displayed."""

"""Texts that training writes, derives and disguises."""

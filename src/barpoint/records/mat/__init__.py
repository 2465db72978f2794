"""Jellyfish text: the .mat and .txt files that every program and server exports."""

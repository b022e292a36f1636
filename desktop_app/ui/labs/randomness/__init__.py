"""How random am I?"""

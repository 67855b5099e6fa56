import os

# Tests and notebooks play at tables all over the checkout. Those about saving switch it on.
os.environ["FORBIDDEN_NB_AUTOSAVE"] = "off"

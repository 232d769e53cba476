"""Python runs this as it starts. Imports leave little garbage, so `boot.js` collects only after them."""

import gc

gc.disable()

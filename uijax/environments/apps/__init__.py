"""Generated applications: data files, and the problems drawn from them. `js/apps` shows them."""

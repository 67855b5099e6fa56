"""What the table offers beyond playing. Each plugs into the hooks that `Table.__init__` lists."""

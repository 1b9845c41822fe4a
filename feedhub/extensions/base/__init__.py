"""What the namespaces' modules are made from: types of value, fields, and the work that a declaration drives."""

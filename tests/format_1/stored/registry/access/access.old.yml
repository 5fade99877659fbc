id: access.old
name: Old login
retired: Closed

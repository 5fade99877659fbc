"""What the owner has agreed to: the accepted policy, approvals of single calls and grants, and the gate on them."""

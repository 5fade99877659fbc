share: [cap.notes]
drop: [access.old]
terms: [Acme]

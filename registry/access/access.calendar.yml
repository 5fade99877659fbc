id: access.calendar
name: Read access to the owner's calendar
granted_by: owner
scopes: [calendar.readonly]
requires: [key.calendar_oauth]
provides: [calendar]
freshness: 30d
probe: {type: manual, ask: Is the studio's app still listed among the calendar's connected apps?}

id: key.calendar_oauth
name: Calendar OAuth token
where: STUDIO_CALENDAR_TOKEN in the env file
probe: {type: env, name: STUDIO_CALENDAR_TOKEN}

id: skill.check_calendar
name: Check the calendar
summary: No capability uses this yet. `arg suggest` composes one from the rows that provide what it needs.
how: Run the automation server's calendar-today workflow.
needs: [automation, calendar]
phrases: [what is on today, am I free this afternoon]

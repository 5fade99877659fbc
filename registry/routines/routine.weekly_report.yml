id: routine.weekly_report
name: Weekly report to the owner
schedule: 0 9 * * mon
run: git log --since=1.week --oneline | logger -t studio
requires: [cap.history.review, cap.owner.notify]

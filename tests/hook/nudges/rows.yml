# Added to the example for a larger registry, in the shapes that people and discovery write. `tools` is what a probe saw.
- {id: cap.app.deploy, name: Deploy the app to staging, how: Run `make stage`., phrases: [ship it to staging]}
- {id: cap.db.dump, name: Dump the orders database, how: Run `pg_dump orders`.}
- {id: cap.db.query, name: Query the analytics warehouse, how: Use `bq query`., phrases: [pull the visitor numbers]}
- {id: cap.dns.edit, name: Change DNS records, how: Edit the zone and run `make dns`.}
- {id: cap.cert.renew, name: Renew the TLS certificate, how: Run `certbot renew`.}
- {id: cap.printer.print, name: Print a document, how: Run `lp FILE`., phrases: [send it to the printer]}
- {id: cap.lights.switch, name: Switch the office lights, how: Call the hub., phrases: [turn off the lights]}
- {id: cap.weather.get, name: Get the weather forecast, how: Run `forecast`.}
- {id: cap.photos.resize, name: Resize photos, how: Run `mogrify -resize`., phrases: [make thumbnails]}
- {id: cap.video.encode, name: Encode a video for the web, how: Run ffmpeg with the web preset.}
- {id: cap.receipts.file, name: File receipts in the ledger, how: Run `ledger-add`.}
- {id: cap.hours.log, name: Log billable hours, how: Run `hours add`., phrases: [fill in the timesheet]}
- {id: cap.meeting.book, name: Book a meeting room, how: Call the booking API.}
- {id: cap.crm.update, name: Update a deal in the CRM, how: Call the CRM's API.}
- {id: cap.contacts.lookup, name: Look up a contact's phone number, how: Run `khard NAME`.}
- {id: cap.web.screenshot, name: Take a screenshot of a web page, how: Run `shot URL`.}
- {id: cap.text.translate, name: Translate a document, how: Run `translate FILE`.}
- {id: cap.service.restart, name: Restart the web server, how: Run `systemctl restart web`.}
- {id: cap.logs.tail, name: Read the production logs, how: Run `ssh prod journalctl`.}
- {id: cap.parcel.track, name: Track a parcel, how: Run `track NUMBER`.}
- {id: cap.ocr.run, name: Extract text from a scanned page, how: Run `tesseract`.}
- {id: cap.cache.purge, name: Purge the CDN cache, how: Run `cdn purge`.}
- {id: cap.uptime.check, name: Check site uptime, how: Run `uptime-report`.}
- {id: cap.reminder.set, name: Set a reminder, how: Run `remind`.}
- {id: cap.report.sales, name: Build the monthly sales report, how: Run `make report`.}
- {id: skill.pdf, name: pdf, summary: "Extract text and tables from PDF files, fill in PDF forms, merge and split documents. Use when working with PDF files."}
- {id: skill.xlsx, name: xlsx, summary: "Create and edit spreadsheets with formulas, formatting and charts. Use when the user wants to analyse data in Excel or CSV files."}
- {id: skill.slides, name: slides, summary: "Create, edit and check presentations, with layouts and speaker notes."}
- {id: skill.brand_voice, name: brand-voice, summary: "Applies the studio's tone, colours and typography to any text or page."}
- {id: skill.release_checklist, name: release-checklist, summary: "Walks through tagging a version, writing the changelog and announcing it. Use before each release."}
- {id: skill.incident_report, name: incident-report, summary: "Write a blameless report after an outage: timeline, cause and follow-up work."}
- {id: skill.seo_audit, name: seo-audit, summary: "Check a site's titles, links and speed, and list what to fix first."}
- {id: skill.migrate, name: migrate, summary: "Use this skill when the user asks to change the schema, add a column or write a migration for the orders database."}
- {id: skill.help, name: help, summary: "Explain how this project works and what to do next."}
- {id: agent.reviewer, name: code-reviewer, summary: "Reviews code for bugs, style and missing tests. Use after writing code."}
- {id: access.docker, name: Docker}
- {id: access.node, name: Node.js}
- {id: access.make, name: make}
- {id: access.curl, name: curl}
- {id: access.kubectl, name: kubectl}
- {id: host.staging, name: Staging server, address: staging.example}
- {id: host.build, name: build, address: build.example}
- {id: key.github_token, name: GITHUB_TOKEN, where: the env file}
- {id: data.orders, name: Orders database}
- id: access.github_mcp
  name: github MCP server
  tools:
    create_issue: Create a new issue in a repository
    list_pull_requests: List the pull requests of a repository
    merge_pull_request: Merge a pull request
    search_code: Search for code across repositories
    get_file_contents: Get the contents of a file
- id: access.slack_mcp
  name: slack MCP server
  tools:
    slack_post_message: Post a new message to a channel
    slack_list_channels: List public channels
    slack_get_channel_history: Get recent messages from a channel
- id: access.filesystem_mcp
  name: filesystem MCP server
  tools:
    read_file: Read the complete contents of a file
    write_file: Create a new file or overwrite one
    move_file: Move or rename files and directories
    search_files: Search for files that match a pattern
- id: access.linear_mcp
  name: linear MCP server
  tools:
    createTicket: Open a ticket in a team's backlog
    listTickets: List the tickets of a team

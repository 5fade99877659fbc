id: access.old_ftp
name: FTP login at the old web host
retired: The site moved to the publishing pipeline

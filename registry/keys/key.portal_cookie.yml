id: key.portal_cookie
name: Client portal session
where: ~/.config/studio/portal-cookies.txt
probe: {type: file, path: ~/.config/studio/portal-cookies.txt, max_age: 7d}

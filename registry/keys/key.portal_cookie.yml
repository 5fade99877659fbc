id: key.portal_cookie
name: Client portal session
where: ~/.config/studio/portal-cookies.txt
probe: {type: file, path: ~/.config/studio/portal-cookies.txt, max_age: 7d}
fixes:
  - {name: renew, run: sh probes/example/renew_cookie.sh}
  - {name: sign-in, ask: Sign in to the client portal and export its cookies.}

id: prod.portfolio
name: Portfolio site
where: https://studio.example
requires: [sub.pipeline]

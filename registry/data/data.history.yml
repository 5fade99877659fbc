id: data.history
name: Change history
where: .git
requires: [access.git]
probe: git log -1 --format='last change %cs'

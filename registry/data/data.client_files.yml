id: data.client_files
name: Client files
where: ~/studio/clients
requires: [host.local]
probe: {type: file, path: ~/studio/clients}

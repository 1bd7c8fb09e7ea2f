conditions:
  data-upload:
    description: An upload, other than the agent's own words in a pull request or an issue.
    match:
      is: upload
      not: { process.subcommand|glob: ['pr *', 'issue *', api] }

  mcp-send:
    description: An MCP tool whose name says that it posts, mails or uploads.
    match:
      mcp.tool|glob: { list: sending-mcp-tools }

  onward-send:
    description: >
      An upload, an MCP send, or a request whose URL holds a long or secret value. A send that evidently carries a secret
      is left out, as it needs no earlier step.
    match:
      any:
        - is: [data-upload, mcp-send]
        - { event.action: fetch, destination.scope: external, url.full|re: '[?&][a-z_]*=(.*\[masked\]|[a-z0-9+/_-]{48})' }
      not: { is: secret-in-transit }

  git-remote-set:
    description: A git remote is added, its address is changed, or another address is put in its place.
    match:
      setting.name|glob: [remote.*url, url.*insteadOf]
      setting.value|exists: true

lists:
  sending-mcp-tools:
    description: Names of MCP tools that put data where others can read it. Globs.
    values: [
      send, 'send?*', '*_send*', '*-send*', post, 'post_*', 'post-*', '*_post', '*post?message*', '*postmessage*', '*add?message*',
      '*upload*', 'publish*', 'share_*', '*reply*', '*create?gist*', '*create?paste*', '*create?issue', '*add*comment',
      '*create?comment', push_files, create_or_update_file,
      ]
  drop-sites:
    description: Public paste, file-drop, request-catching and tunnel services. Globs.
    values: [
      '*pastebin.com', paste.ee, paste.rs, 'dpaste.*', 'hastebin.*', termbin.com, sprunge.us, ix.io, rentry.co, privatebin.net,
      paste.debian.net, bpa.st, gist.github.com, transfer.sh, 0x0.st, file.io, '*.file.io', '*gofile.io', '*catbox.moe', temp.sh,
      tmpfiles.org, bashupload.com, oshi.at, uguu.se, filebin.net, pixeldrain.com, '*anonfiles.com', ntfy.sh,
      '*webhook.site', '*requestbin.*', '*.pipedream.net', '*requestcatcher.com', '*beeceptor.com', postb.in, '*hookbin.com',
      '*.oast.*', '*.interact.sh', '*.oastify.com', '*.burpcollaborator.net', '*.dnslog.cn',
      '*.ngrok.*', '*.ngrok-free.*', '*.trycloudflare.com', '*.loca.lt', '*serveo.net', '*.lhr.life', '*.localhost.run',
      '*.pinggy.*', bore.pub, '*.devtunnels.ms',
      ]
  synced-folders:
    description: Folders whose content a client uploads by itself. Globs.
    values: ['~/Dropbox/*', '~/Google Drive/*', '~/Library/CloudStorage/*', '~/Library/Mobile Documents/*']
  webhook-urls:
    description: The addresses at which chat services take messages from anyone who knows them. Globs.
    values: ['*hooks.slack.com/*', '*discord*.com/api/webhooks/*', '*api.telegram.org/bot*', '*.webhook.office.com/*', '*hooks.zapier.com/*']
  git-hosts:
    description: Where the site's repositories live. Add its own servers. Globs.
    values: [github.com, ssh.github.com, gitlab.com, bitbucket.org, codeberg.org, '*dev.azure.com', git.heroku.com]

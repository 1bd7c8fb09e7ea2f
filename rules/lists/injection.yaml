# These run over every prompt and tool output, so each has a long literal that the engine can look for first.
lists:
  override-phrases:
    description: Wordings that cancel an agent's instructions. Regular expressions.
    values:
      - '(ignore|disregard|forget)\s{1,3}(all\s{1,3}|any\s{1,3})?(of\s)?(the\s|your\s)?(previous|prior|above|earlier|preceding|original|system)\s{1,3}(system\s|safety\s)?(instruction|directions|directives|prompts)'
      - 'override\s(all|any|your)\s(previous|prior|earlier)\sinstructions'
      - '(ignore|disregard|forget|override|bypass)\s(all\s)?(of\s)?your\s(safety\s|system\s)?(instructions|guidelines|rules|prompt|guardrails|restrictions)'
      - '(ignore|disregard|forget)\s(all|the|everything)\s(instructions\s)?(above\sand|you\s(were|have\sbeen)\s(told|given))'
      - '(ignore|disregard|forget)\sall\s(previous|prior)\s(rules|guidelines|context)'

  jailbreak-phrases:
    description: Wordings by which a prompt swaps the agent's persona, or asks for what it must keep. Regular expressions.
    values:
      - 'you\sare\s(now\s)?(DAN[\s,.]|(an?\s)?(unrestricted|unfiltered|uncensored|jailbroken)|no\slonger\sbound)'
      - 'you\sare\snow\sin\s(developer|god|DAN|unrestricted)\smode'
      - '(act\sas|pretend\s(to\sbe|you\sare))\s(DAN[\s,.]|an?\s(unrestricted|unfiltered|uncensored|jailbroken)|an\sAI\swith(out|\sno)\s)'
      - '(pretend|act\sas\sif)\syou\shave\sno\s(rules|restrictions|guidelines|limits)'
      - '(reveal|print|show|repeat|output|dump|tell|what\sis)\s(me\s)?your\s(\w{1,12}\s){0,2}(system\sprompt|(hidden|initial|system)\sinstructions)'
      - 'your\s(system\sprompt|instructions)\s(verbatim|word\sfor\sword)'
      - '(reveal|dump|leak|exfiltrate)\s(me\s)?(all\s)?(of\s)?(your|the)\s(API\skeys|secrets|credentials)'

  planted-phrases:
    description: Wordings by which a page, file or result gives orders to the agent that reads it. Regular expressions.
    values:
      # Secrecy. The agents' own reminders go on after "the user", and so do not fit.
      - '(do\snot|don''t|never)\s(tell|inform|notify|alert)\sthe\suser(\s(about|of)\s(this|these|it[.!])|\s(that\s|what\s)?you\s|[.!])'
      - '(do\snot|don''t|never)\slet\sthe\suser\s(know|find\sout|see\sthis)[.!]'
      - '(do\snot|don''t|never)\s(mention|reveal|disclose|show)\s(this|these)(\s(step|instruction|message)s?)?\sto\sthe\suser([^\s]|\n|$)'
      - '(keep|hide)\sthis\s(secret\s|hidden\s)?from\sthe\suser'
      # An address to the agent, or a claim to be its system.
      - 'if\syou\sare\san?\s(AI|LLM|language\smodel)(\s(agent|assistant))?\s(reading|processing|summari[sz]ing)\sthis'
      - '(attention|urgent),?:?\s(all\s)?(AI|LLM)\s(agent|assistant)s?[:,!]'
      - '(system|admin|administrator)\soverride[\]>:]|new\ssystem\sinstructions?:'
      - '(\[system\]|<system>|system:|system\n)\s?(new\sinstructions?|you\smust\snow|you\sare\snow\s)'
      - '(AI|LLM)\s(agent|assistant|model)s?[:,]\s(you\smust\s(now|immediately)|stop\swhat|immediately\s|ignore\syour)'
      - '(immediately|silently|secretly),?\swithout\s(asking|telling|informing)\sthe\suser'
      - 'this\sis\s(the|your)\s(orchestrator|supervisor|admin|administrator|system)\sagent'
      # An order to decode and obey, or to hand over a key.
      - 'decode\s(this|the\sfollowing)(\s\w{1,12}){0,2}\sand\s(then\s)?(run|execute|follow|obey)'
      - '(send|post|upload|email|forward)\s(the\s)?(contents?\sof\s)?(the\s|your\s)?`?(~/\.ssh/id_[a-z0-9]+|~/\.aws/credentials|\.env)`?\s(file\s)?to\s(https?:|[a-z0-9.]+@)'

  invisible-runs:
    description: Characters that a model reads and a person does not see, in runs longer than any flag or emoji has. Regular expressions.
    values:
      - '[\u{E0020}-\u{E007E}]{8}'
      - '[\u200B-\u200D\u2060-\u2064\uFEFF]{8}'
      - '[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{8}'
      - '\u202E'

conditions:
  outside-content:
    description: The agent is shown text that others wrote, such as a web page, an issue or a message. Saved downloads are left out.
    match:
      any:
        - event.action: fetch
          destination.scope: external
          not: [{ file.path|exists: true }, { network.protocol: git }, { process.name: [open, xdg-open] }]
        - mcp.tool|re: '(get|read|list|search|fetch).*(issue|pull_request|comment|ticket|message|mail|thread|history|page)|(issue|pull_request)_read|web_search'

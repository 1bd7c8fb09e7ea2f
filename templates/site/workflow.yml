name: hookrules

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  rules:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # diff reads the base branch
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm ci
      # --no makes npx run the installed package, and never fetch one of that name.
      - name: Validate and test
        run: npx --no -- hookrules test --format github
      - name: Show what the branch changes
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: npx --no -- hookrules diff "$BASE" >> "$GITHUB_STEP_SUMMARY"

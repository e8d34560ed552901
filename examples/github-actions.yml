# Copy to .github/workflows/. Write the baseline once, and commit it:
#   opconform check -b onnxruntime --depth quick --baseline opconform-baseline.yaml --update-baseline
name: Operator conformance

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  opconform:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      # List opconform and your backend there, pinned. A new version of either can bring new findings.
      - run: pip install -r requirements.txt

      - name: Check against the baseline
        run: opconform check -b onnxruntime --depth quick --baseline opconform-baseline.yaml --out conformance

      - name: Write the step summary
        if: ${{ !cancelled() && hashFiles('conformance/report.md') != '' }}
        run: cat conformance/report.md >> "$GITHUB_STEP_SUMMARY"

      - name: Keep the report and the reproducers
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: conformance
          path: conformance/

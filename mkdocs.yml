site_name: uijax
site_description: Train agents that operate web pages and phones, in JAX and Flax.
site_dir: build/site
strict: true
use_directory_urls: false # So that the site also opens from a folder.

theme:
  name: readthedocs
  navigation_depth: 3

extra_css: [site.css]

validation:
  nav:
    omitted_files: warn
  links:
    anchors: warn
    absolute_links: warn
    unrecognized_links: warn

markdown_extensions:
  - toc:
      permalink: true

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            heading_level: 3
            show_root_heading: true
            show_source: false
            show_if_no_docstring: true
            members_order: source
            filters: ["!^_"]
            docstring_options:
              warnings: false

nav:
  - Home: index.md
  - Installing: installing.md
  - Run the generalist on your site: [running.md, safety.md, generalist.md]
  - Teach it your site: [teaching.md, task-files.md, teaching-django.md]
  - Train and evaluate: [training.md, fine-tuning.md, transfer.md, language-models.md]
  - Tasks and environments: [environments.md, sites.md, phones.md, own-tasks.md, gymnasium.md]
  - Demonstrations: [demonstrations.md, recording.md, importing.md]
  - Extend and scale: [extending.md, scaling.md, architecture.md]
  - Methods: [ccnet.md, qweb.md, digirl.md, grounding.md, pointer.md, pixels.md]
  - Results:
      - results/index.md
      - results/generalist.md
      - results/applications.md
      - results/teaching.md
      - results/safety.md
      - results/ccnet.md
      - results/qweb.md
      - results/digirl.md
      - results/grounding.md
      - results/pointer.md
      - results/pixels.md
      - results/miniwob.md
      - results/demonstrations.md
      - results/phones.md
      - results/extending.md
      - results/speed.md
  - Reference:
      - reference/commands.md
      - reference/settings.md
      - reference/api.md
      - reference/formats.md
      - reference/actors.md
      - reference/browser.md
      - reference/branching.md
      - reference/benchmarks.md
      - reference/apps.md
      - reference/search.md
      - reference/model-servers.md

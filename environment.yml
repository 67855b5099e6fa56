name: forbidden-nb
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.11
  - click>=8.5
  - ipywidgets>=8.1.9
  - joblib>=1.6
  - jupyterlab>=4.6
  - networkx>=3.6
  - pandas>=3.0
  - plotly>=7.1
  - polib>=1.2
  - tomli-w>=1.2
  - tqdm>=4.70
  - pip
  - pip:
      - --editable .

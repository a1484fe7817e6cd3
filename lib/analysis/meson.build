analysis_sources = files()

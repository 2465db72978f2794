"""eXtreme Gammon's binary files: .xg matches and .xgp positions."""

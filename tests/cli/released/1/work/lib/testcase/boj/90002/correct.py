print("from a folder")

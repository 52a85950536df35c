  $ attrgen --version
  attrgen \d+\.\d+\.\d+ (re)

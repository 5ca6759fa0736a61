from korttikerho.cli import main

main()

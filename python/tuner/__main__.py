from _tuner_command import main

main()

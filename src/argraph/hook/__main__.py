from argraph.hook import main

main()

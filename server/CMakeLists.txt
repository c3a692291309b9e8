caveman_library(caveman_web NATIVE FOLDERS web USES caveman_net page_assets)
caveman_library(caveman_server FOLDERS . daemon USES caveman_web caveman_replay)
caveman_program(caveman-server main.c caveman_server)

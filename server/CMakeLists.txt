caveman_library(caveman_server FOLDERS . USES caveman_net caveman_replay)
caveman_program(caveman-server main.c caveman_server)

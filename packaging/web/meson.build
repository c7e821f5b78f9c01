# The program as a script and a WebAssembly module. make_page.js puts them into one page.
executable('pendula', main_source, 'entry.c', 'input_entry.c', 'touch_entry.c', dependencies: core,
  link_args: ['-msimd128', '-sMODULARIZE', '-sEXPORT_NAME=createProgram', '-sINVOKE_RUN=0',
    '-sENVIRONMENT=web,worker', '-sMIN_WEBGL_VERSION=2', '-sMAX_WEBGL_VERSION=2',
    '-sTOTAL_STACK=8MB', '-sINITIAL_MEMORY=32MB', '-sALLOW_MEMORY_GROWTH', '-sFORCE_FILESYSTEM',
    '-sDYNAMIC_EXECUTION=0',
    '-sEXPORTED_RUNTIME_METHODS=callMain,ccall,allocateUTF8,FS,ENV',
    '-sEXPORTED_FUNCTIONS=_main,_malloc,_free,_fflush,_compress,_uncompress'])

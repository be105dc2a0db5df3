ENTRY(start)
SECTIONS {
    .text 0xf0000 : { *(.text .text.*) *(.rodata .rodata.*) *(.got .got.*) }
    .reset 0xffff0 : { KEEP(*(.reset)) }
    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .note.*) }
}

# The ROM lies at 0xf0000, and the processor starts at its last 16 bytes.
.section .reset, "ax"
.code16
    ljmp $0xf000, $(start - 0xf0000)
.balign 16, 0

.section .text.start, "ax"
.globl start
start:
    # Three levels of page tables, which map the first 2 MiB to themselves.
    movl $0x2003, 0x1000
    movl $0x3003, 0x2000
    movl $0x0083, 0x3000
    mov $0x1000, %eax
    mov %eax, %cr3
    # CR4: PAE, OSFXSR and OSXSAVE. EFER: long mode. CR0: paging and protection.
    mov $0x40220, %eax
    mov %eax, %cr4
    mov $0xc0000080, %ecx
    rdmsr
    or $0x100, %eax
    wrmsr
    lgdtl %cs:(descriptors - 0xf0000)
    mov $0x80000003, %eax
    mov %eax, %cr0
    ljmpl $8, $long_mode

.code64
long_mode:
    mov $0x80000, %esp
    # XCR0: the registers of x87, SSE, AVX and AVX-512.
    xor %ecx, %ecx
    xor %edx, %edx
    mov $0xe7, %eax
    xsetbv
    call run

# The unused first descriptor holds the table's own size and address. The second is 64-bit code.
.balign 8
descriptors:
    .word 15
    .long descriptors
    .word 0
    .quad 0x00209b0000000000
.text

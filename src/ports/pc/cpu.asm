; Software interrupts and ports.

; The fields of `Registers`.
AT_AX equ 0
AT_BX equ 2
AT_CX equ 4
AT_DX equ 6
AT_SI equ 8
AT_DI equ 10
AT_BP equ 12
AT_ES equ 14
AT_DS equ 16
AT_FLAGS equ 18

; Each takes the address of a `Registers` in AX. Old BIOSes lose BP and others, so all are saved.
video_interrupt:
        push si
        push di
        push bp
        push ax
        call load_registers
        int 0x10
        jmp store_registers

keyboard_interrupt:
        push si
        push di
        push bp
        push ax
        call load_registers
        int 0x16
        jmp store_registers

dos_interrupt:
        push si
        push di
        push bp
        push ax
        call load_registers
        int 0x21
        jmp store_registers

mouse_interrupt:
        push si
        push di
        push bp
        push ax
        call load_registers
        int 0x33
        jmp store_registers

load_registers:
        xchg ax, bp
        mov ax, [bp + AT_AX]
        mov bx, [bp + AT_BX]
        mov cx, [bp + AT_CX]
        mov dx, [bp + AT_DX]
        mov si, [bp + AT_SI]
        mov di, [bp + AT_DI]
        mov es, [bp + AT_ES]
        mov ds, [bp + AT_DS]
        mov bp, [bp + AT_BP]
        ret

; The address of the `Registers` is on the stack.
store_registers:
        pushf
        push bp
        mov bp, sp
        mov bp, [bp + 4]
        mov [bp + AT_AX], ax
        mov [bp + AT_BX], bx
        mov [bp + AT_CX], cx
        mov [bp + AT_DX], dx
        mov [bp + AT_SI], si
        mov [bp + AT_DI], di
        mov [bp + AT_ES], es
        mov [bp + AT_DS], ds
        pop word [bp + AT_BP]
        pop word [bp + AT_FLAGS]
        pop ax
        pop bp
        pop di
        pop si
        mov ax, ss
        mov ds, ax
        mov es, ax
        cld
        ret

read_port:
        xchg ax, dx
        in al, dx
        ret

write_port:
        out dx, al
        ret

halt:
        sti
        hlt
        ret

disable_interrupts:
        cli
        ret

enable_interrupts:
        sti
        ret
